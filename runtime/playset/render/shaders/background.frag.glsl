uniform vec3 top;
uniform vec3 bottom;
// The place in the picture at the window's middle, and how far it is from there to a corner.
uniform vec4 placing;

in vec2 spot;
out vec4 pixel;

void main() {
    // Half a level of noise hides the gradient's bands.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    vec3 colour = mix(bottom, top, spot.y * 0.5 + 0.5) + dither / 255.0;
#if PAINTED
    vec4 found = image_colour(placing.xy + spot * placing.zw, 0.0);
    colour = mix(colour, found.rgb, found.a);
#endif
    pixel = vec4(colour, 1.0);
}
