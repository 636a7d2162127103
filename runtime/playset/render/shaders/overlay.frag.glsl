uniform sampler2D atlas;

in vec2 from_centre;
flat in vec2 half_size;
flat in vec4 region;
flat in vec4 paint;
flat in vec3 edge;
out vec4 pixel;

void main() {
    float radius = min(edge.x, min(half_size.x, half_size.y));
    vec2 past = abs(from_centre) - half_size + radius;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
    if (edge.z > 0.0) {
        outside = max(outside, -outside - edge.z);
    }
    float softness = max(edge.y, 0.5);
    pixel = vec4(paint.rgb, paint.a * (1.0 - smoothstep(-softness, softness, outside)));
    if (region.x >= 0.0) {
        vec2 texel = (from_centre / half_size * 0.5 + 0.5) * region.zw;
        texel = region.xy + clamp(texel, vec2(0.5), region.zw - 0.5);
        pixel *= texture(atlas, texel / vec2(textureSize(atlas, 0)));
    }
}
