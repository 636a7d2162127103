in vec2 from_centre;
flat in vec2 half_size;
out vec4 pixel;

void main() {
    pixel = image_colour(from_centre / half_size * 0.5 + 0.5, 0.0);
}
