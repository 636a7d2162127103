uniform vec3 top;
uniform vec3 bottom;

in vec2 spot;
out vec4 pixel;

void main() {
    // Half a level of noise hides the gradient's bands.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    pixel = vec4(mix(bottom, top, spot.y * 0.5 + 0.5) + dither / 255.0, 1.0);
}
