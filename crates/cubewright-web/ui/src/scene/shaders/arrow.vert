varying vec2 point;

void main() {
  point = uv;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}
