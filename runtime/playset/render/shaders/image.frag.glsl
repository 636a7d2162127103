// A texture, whose colours are multiplied by their alpha, cut into a sheet of frames.
uniform sampler2D image;
uniform vec2 sheet;
uniform float first_frame;
uniform float is_sharp;
uniform float repeats;

vec4 image_colour(vec2 uv, float frame) {
    vec2 whole = vec2(textureSize(image, 0));
    vec2 size = whole / sheet;
    vec2 texel = uv * size;
    vec2 across = dFdx(texel), down = dFdy(texel);
    vec2 pixel_size = max(abs(across) + abs(down), 1e-4);
    // Sharp texels are blended only within the one pixel where they meet.
    vec2 seam = floor(texel + 0.5);
    texel = mix(texel, seam + clamp((texel - seam) / min(pixel_size, 1.0), -0.5, 0.5), is_sharp);
    if (repeats < 0.5 || sheet.x * sheet.y > 1.5) {
        // This keeps the next frame, or the far edge, from showing through.
        vec2 inset = clamp(pixel_size, vec2(0.5), size / 2.0);
        texel = clamp(repeats < 0.5 ? texel : mod(texel, size), inset, size - inset);
    }
    float number = first_frame + frame + 0.5;
    vec2 cell = floor(vec2(mod(number, sheet.x), number / sheet.x));
    vec4 found = textureGrad(image, (cell * size + texel) / whole, across / whole, down / whole);
    return vec4(found.rgb / max(found.a, 1e-4), found.a);
}
