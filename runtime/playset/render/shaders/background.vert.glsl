out vec2 spot;

// One triangle that covers the window.
void main() {
    spot = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    gl_Position = vec4(spot, 0.0, 1.0);
}
