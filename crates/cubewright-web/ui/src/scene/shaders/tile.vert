attribute vec4 tint;
attribute vec4 radii;
attribute vec3 decor;

varying vec2 point;
varying vec3 surfacePoint;
flat varying mat3 frame;
flat varying vec4 tileTint;
flat varying vec4 tileRadii;
flat varying vec3 tileDecor;

void main() {
  mat4 toView = modelViewMatrix * instanceMatrix;
  vec4 viewed = toView * vec4(position, 1.0);
  point = position.xy;
  surfacePoint = viewed.xyz;
  frame = mat3(toView);
  tileTint = tint;
  tileRadii = radii;
  tileDecor = decor;
  gl_Position = projectionMatrix * viewed;
}
