// A vertex of the outline's shell has no normal, and only it has a way outward.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 outward;
layout(location = 3) in vec4 place_and_angle;
layout(location = 4) in vec4 scale_and_glow;
layout(location = 5) in vec4 colour;

uniform mat4 projection;
uniform float outline;

out vec3 spot;
out vec3 facing;
flat out vec4 paint;
flat out float glow;
flat out float is_outline;

void main() {
    float c = cos(place_and_angle.w), s = sin(place_and_angle.w);
    mat3 turn = mat3(c, s, 0.0, -s, c, 0.0, 0.0, 0.0, 1.0);
    vec3 scale = scale_and_glow.xyz;
    spot = turn * ((position + outward * outline) * scale) + place_and_angle.xyz;
    is_outline = float(normal == vec3(0.0));
    facing = turn * (normal / scale) + vec3(0.0, 0.0, is_outline);
    paint = vec4(pow(colour.rgb, vec3(2.2)), colour.a);
    glow = scale_and_glow.w;
    gl_Position = projection * vec4(spot, 1.0);
}
