// Boxes are x, y, width and height in pixels from the top left.
layout(location = 0) in vec4 box;
layout(location = 1) in vec4 atlas_box;
layout(location = 2) in vec4 colour;
layout(location = 3) in vec4 radius_blur_line_angle;

uniform vec2 window;

out vec2 from_centre;
flat out vec2 half_size;
flat out vec4 region;
flat out vec4 paint;
flat out vec3 edge;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    half_size = box.zw / 2.0;
    from_centre = corner * (half_size + radius_blur_line_angle.y);
    region = atlas_box;
    paint = colour;
    edge = radius_blur_line_angle.xyz;
    float angle = radius_blur_line_angle.w;
    // A driver's cosine of 0 need not be exactly 1, which would blur text.
    mat2 turn = angle == 0.0 ? mat2(1.0) : mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
    vec2 spot = (box.xy + half_size + turn * from_centre) / window * 2.0 - 1.0;
    gl_Position = vec4(spot.x, -spot.y, 0.0, 1.0);
}
