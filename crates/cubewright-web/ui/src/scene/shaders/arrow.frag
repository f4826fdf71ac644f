// A violet arrow with a white edge, which shows on any colour. Lengths are in widths of its ribbon,
// with the tip towards x = 0 and the tail at x = span.

uniform float span;
uniform float heads;

varying vec2 point;

const float MARGIN = 0.1;
const float HEAD = 0.62;

float head(float tip) {
  float behind = point.x - tip;
  return max(dot(vec2(-behind, abs(point.y)), normalize(vec2(0.6, 1.0))), behind - HEAD);
}

void main() {
  float start = MARGIN + 0.5 * HEAD;
  float shaft = length(vec2(point.x - clamp(point.x, start + 0.1, span - 0.25), point.y)) - 0.125;
  float edge = min(shaft, min(head(MARGIN), head(MARGIN + (heads - 1.0) * 0.8 * HEAD)));
  float pixel = 0.6 * length(fwidth(point));
  vec3 color = mix(vec3(0.27, 0.19, 0.8), vec3(1.0), smoothstep(-pixel, pixel, edge));
  gl_FragColor = vec4(color, smoothstep(pixel, -pixel, edge - 0.05));
}
