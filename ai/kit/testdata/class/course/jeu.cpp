// Unfinished: the kit supplies the other functions.
#include "jeu.h"

int soldats(const type_armee& armee) {
  int total = 0;
  for (const type_unite& u : armee.unites) total += u.valide ? u.soldats : 0;
  return total;
}

void cout_red(string texte) { cout << "own red: " << texte << endl; }
