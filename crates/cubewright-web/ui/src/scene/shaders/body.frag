// Black plastic, with enough sheen on its rounded edges to stand out from a dark page.

varying vec3 surfaceNormal;
varying vec3 surfacePoint;

void main() {
  vec3 normal = normalize(surfaceNormal);
  vec3 eye = normalize(-surfacePoint);
  float rim = pow(1.0 - max(dot(normal, eye), 0.0), 3.0);
  vec3 color = vec3(0.075, 0.08, 0.10) * diffuse(normal) + 0.16 * gloss(normal, eye) + 0.09 * rim;
  gl_FragColor = vec4(color, 1.0);
}
