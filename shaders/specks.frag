in vec4 vColor;
out vec4 fragmentColor;

void main() {
  fragmentColor = vColor;
}
