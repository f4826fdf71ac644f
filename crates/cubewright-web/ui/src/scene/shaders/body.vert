varying vec3 surfaceNormal;
varying vec3 surfacePoint;

void main() {
  mat4 toView = modelViewMatrix * instanceMatrix;
  vec4 point = toView * vec4(position, 1.0);
  surfaceNormal = mat3(toView) * normal;
  surfacePoint = point.xyz;
  gl_Position = projectionMatrix * point;
}
