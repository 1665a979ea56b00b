uniform sampler2D uTexture;

in vec2 vCoordinate;
in vec4 vColor;
out vec4 fragmentColor;

void main() {
  fragmentColor = texture(uTexture, vCoordinate) * vColor;
}
