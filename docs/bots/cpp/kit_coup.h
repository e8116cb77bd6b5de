// Tells which unit ia has chosen, for main.cpp and appli.cpp. Your ia does not need this file.
#ifndef KIT_COUP_H
#define KIT_COUP_H

#include <cstdlib>

#include "ia0.h"

// A call would overwrite the stack, where the copy that a pointer is to may still lie.
#define KIT_SANS_APPEL inline __attribute__((always_inline))

namespace kit {

// Returns the id of the unit on a cell, or 0.
KIT_SANS_APPEL int unite_sur(const type_armee& armee, long long y, long long x) {
  for (const type_unite& u : armee.unites)
    if (u.valide && u.y == y && u.x == x) return u.id;
  return 0;
}

KIT_SANS_APPEL bool atteint(const type_armee& armee, int id, long long y, long long x) {
  if (y < 0 || y >= PLATEAU_MAX_LIGNES || x < 0 || x >= PLATEAU_MAX_COLONNES) return false;
  for (const type_unite& u : armee.unites) {
    long long dy = std::llabs(y - u.y), dx = std::llabs(x - u.x);
    if (u.valide && u.id == id) return (dy * dx == 0 && dy + dx >= 1 && dy + dx <= 3) || (dy == 2 && dx == 2);
  }
  return false;
}

// Returns the unit that ia would mean if it counted from 1 or swapped x and y, so that the referee can say so.
// It returns 0 rather than make a legal move of a wrong one.
inline int unite_mal_designee(const type_armee& avant, const type_deplacement& d) {
  for (int lecture = 1; lecture < 4; lecture++) {
    const long long origine = lecture % 2;
    const bool echange = lecture >= 2;
    int id = kit::unite_sur(avant, (echange ? d.x_initial : d.y_initial) - origine, (echange ? d.y_initial : d.x_initial) - origine);
    bool serait_valide = kit::atteint(avant, id, (echange ? d.x_final : d.y_final) - origine, (echange ? d.y_final : d.x_final) - origine);
    if (serait_valide && !kit::atteint(avant, id, d.y_final, d.x_final)) return id;
  }
  return 0;
}

// Returns the id of the unit that moves, or 0. avant is the army as it was before ia, which was given jeu.
// The starting cell comes first, since the pointer may be to a copy that is gone. But (0, 0) is also
// what a cell that was never filled in holds, so there a pointer that can be trusted comes first.
KIT_SANS_APPEL int unite_choisie(const type_armee& avant, const type_jeu& jeu, const type_deplacement& d) {
  static bool pointeur_a_servi = false;
  const int sur_la_case = kit::unite_sur(avant, d.y_initial, d.x_initial);
  if (!d.unite) return sur_la_case ? sur_la_case : kit::unite_mal_designee(avant, d);
  if (!sur_la_case) {
    pointeur_a_servi = true;
    return d.unite->id;
  }
  if (d.y_initial != 0 || d.x_initial != 0) return sur_la_case;
  if (!kit::atteint(avant, sur_la_case, d.y_final, d.x_final)) return d.unite->id;
  bool dans_le_jeu = false;
  for (const type_armee& armee : jeu.armees)
    for (const type_unite& u : armee.unites) dans_le_jeu = dans_le_jeu || d.unite == &u;
  return (dans_le_jeu || pointeur_a_servi) && kit::atteint(avant, d.unite->id, d.y_final, d.x_final) ? d.unite->id : sur_la_case;
}

}  // namespace kit

#endif
