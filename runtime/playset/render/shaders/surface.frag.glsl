// The program defines TAPS, and sets one of MATTE, GLOSS, WOOD and FLAT to 1.
uniform sampler2DShadow shadows;
uniform sampler2D grain;
uniform mat4 light_projection;
uniform vec3 to_eye;
uniform vec3 ambient;
uniform vec3 to_light[3];
uniform vec3 radiance[3];
uniform float blur;
uniform float lift;
uniform vec3 outline_colour;
uniform vec3 grain_colour;

in vec3 spot;
in vec3 facing;
flat in vec4 paint;
flat in float glow;
flat in float is_outline;
out vec4 pixel;

const float GOLDEN_ANGLE = 2.399963;

float key_light_share(vec3 normal) {
    // Sampling just off the surface keeps it from shading itself.
    vec3 seen = (light_projection * vec4(spot + normal * lift, 1.0)).xyz * 0.5 + 0.5;
    float lit = 0.0;
    for (int tap = 0; tap < TAPS; tap++) {
        float angle = float(tap) * GOLDEN_ANGLE;
        vec2 offset = vec2(cos(angle), sin(angle)) * sqrt(float(tap) / float(TAPS)) * blur;
        lit += texture(shadows, vec3(seen.xy + offset, min(seen.z, 0.9999)));
    }
    return lit / float(TAPS);
}

vec3 shade(vec3 albedo) {
    vec3 normal = normalize(facing);
    vec3 diffuse = ambient * (0.75 + 0.25 * dot(normal, to_eye));
    vec3 shine = vec3(0.0);
    for (int light = 0; light < 3; light++) {
        float squareness = max(dot(normal, to_light[light]), 0.0);
        vec3 arriving = radiance[light] * (light == 0 ? key_light_share(normal) : 1.0);
        diffuse += arriving * squareness;
#if GLOSS || WOOD
        float mirror = max(dot(normal, normalize(to_light[light] + to_eye)), 0.0);
#endif
#if GLOSS
        shine += arriving * (smoothstep(0.972, 0.992, mirror) * 0.75 + pow(mirror, 24.0) * 0.1);
#elif WOOD
        shine += arriving * pow(mirror, 40.0) * 0.14;
#endif
    }
#if GLOSS
    shine += ambient * 0.35 * pow(1.0 - max(dot(normal, to_eye), 0.0), 3.0);
#endif
    return albedo * diffuse + shine;
}

void main() {
    vec3 albedo = paint.rgb;
#if WOOD
    // The grain lies in the world, so it runs on unbroken from one tile to the next.
    float darkness = texture(grain, vec2(spot.x, spot.y + spot.z * 0.7) / 5.0 + 0.3).r;
    albedo = mix(albedo, pow(grain_colour, vec3(2.2)), darkness);
#endif
#if FLAT
    vec3 light = albedo;
#else
    vec3 light = shade(albedo);
#endif
    light += (albedo * 1.5 + 0.02) * glow;
    pixel = vec4(mix(pow(light, vec3(1.0 / 2.2)), outline_colour, is_outline), paint.a);
}
