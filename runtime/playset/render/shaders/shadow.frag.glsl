#if PAINTED
flat in float frame;
in vec2 uv;
in vec3 tint;
#endif

// Only depth is written.
void main() {
#if PAINTED
    if (image_colour(uv, frame).a < 0.5) discard;
#endif
}
