#include "jeu.h"

int main() {
  type_jeu partie;
  jeu_initialiser(partie);
  jeu_afficher(partie);
}
