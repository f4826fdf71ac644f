// One soft lamp that moves with the camera. It never dims a face by much, so that a sticker keeps
// its colour, and white stays white, from every side.

const vec3 LAMP = normalize(vec3(-0.3, 0.62, 0.72));

float diffuse(vec3 normal) {
  return 0.915 + 0.105 * dot(normal, LAMP);
}

float gloss(vec3 normal, vec3 eye) {
  return pow(max(dot(normal, normalize(LAMP + eye)), 0.0), 22.0);
}
