// The rules. This file relies only on what the course declares, so it goes with the course's jeu.h too.
#include "jeu.h"

#include <chrono>
#include <cstdlib>
#include <iostream>
#include <string>

// A tournament defines these two, so that a student's own definitions come before the kit's.
#ifndef KIT_WEAK
#define KIT_WEAK
#endif
#ifndef KIT_OWN_HOUSE_RULES
std::string regle_pertes = "half", regle_egalite = "attacker";
#endif
extern std::string regle_pertes, regle_egalite;

// The namespace keeps these names apart from those that a student adds to jeu.h.
namespace kit {
namespace {

const int dernier_tour = 100;
const int nombre_unites = MAX_JOUEURS * MAX_UNITES_PAR_JOUEUR;

type_unite& unite(type_jeu& jeu, int id) {
  return jeu.armees[(id - 1) / MAX_UNITES_PAR_JOUEUR].unites[(id - 1) % MAX_UNITES_PAR_JOUEUR];
}

int soldats(const type_armee& armee) {
  int total = 0;
  for (const type_unite& u : armee.unites)
    if (u.valide) total += u.soldats;
  return total;
}

bool valide(type_jeu& jeu, int id, int y, int x) {
  if (id < 1 || id > nombre_unites || y < 0 || y >= PLATEAU_MAX_LIGNES || x < 0 || x >= PLATEAU_MAX_COLONNES) return false;
  const type_unite& u = kit::unite(jeu, id);
  int dy = std::abs(y - u.y), dx = std::abs(x - u.x);
  bool droit = dy * dx == 0 && dy + dx >= 1 && dy + dx <= 3;
  return u.valide && u.appartient_a == jeu.joueur && (droit || (dy == 2 && dx == 2));
}

// With the course's jeu.h, a copy's plateau still points to the original's units,
// which a move on the copy must not change.
void rattacher(type_jeu& jeu) {
  for (type_armee& armee : jeu.armees)
    for (type_unite& u : armee.unites) {
      bool dedans = u.y >= 0 && u.y < PLATEAU_MAX_LIGNES && u.x >= 0 && u.x < PLATEAU_MAX_COLONNES;
      if (u.valide && dedans && jeu.plateau[u.y][u.x]) jeu.plateau[u.y][u.x] = &u;
    }
}

void retirer(type_jeu& jeu, type_unite& u) {
  jeu.plateau[u.y][u.x] = nullptr;
  u.valide = false;
  u.soldats = 0;
}

void combattre(type_jeu& jeu, type_unite& attaquant, type_unite& defenseur) {
  bool egalite = attaquant.soldats == defenseur.soldats;
  bool gagne = egalite ? regle_egalite == "attacker" : attaquant.soldats > defenseur.soldats;
  type_unite& vainqueur = gagne ? attaquant : defenseur;
  type_unite& vaincu = gagne ? defenseur : attaquant;
  if (regle_pertes == "half") vainqueur.soldats -= vaincu.soldats / 2;
  kit::retirer(jeu, vaincu);
  if (egalite && regle_egalite == "both") kit::retirer(jeu, vainqueur);
}

// Draws from 0 to n - 1. Seeding rand() instead would keep a bot's games from being repeated.
int tirer(int n) {
  static unsigned long long etat = std::chrono::system_clock::now().time_since_epoch().count();
  etat = etat * 6364136223846793005ULL + 1442695040888963407ULL;
  return static_cast<int>((etat >> 33) % n);
}

void en_couleur(int couleur, const std::string& texte) { std::cout << "\033[" << couleur << "m" << texte << "\033[0m"; }

}  // namespace
}  // namespace kit

KIT_WEAK void jeu_initialiser(type_jeu& jeu) {
  const int effectifs[MAX_UNITES_PAR_JOUEUR] = {3, 3, 5, 5, 7, 7, 10, 10}, colonnes = 5;
  jeu = type_jeu();
  for (int id = 1; id <= kit::nombre_unites; id++) {
    type_unite& u = kit::unite(jeu, id);
    u.id = id;
    u.appartient_a = id <= MAX_UNITES_PAR_JOUEUR ? JOUEUR_1 : JOUEUR_2;
    do {
      u.y = kit::tirer(PLATEAU_MAX_LIGNES);
      u.x = kit::tirer(colonnes) + (u.appartient_a == JOUEUR_1 ? 0 : PLATEAU_MAX_COLONNES - colonnes);
    } while (jeu.plateau[u.y][u.x]);
    u.valide = true;
    u.soldats = effectifs[(id - 1) % MAX_UNITES_PAR_JOUEUR];
    jeu.plateau[u.y][u.x] = &u;
  }
  jeu.joueur = kit::tirer(2) ? JOUEUR_2 : JOUEUR_1;
  jeu.tour = 1;
}

KIT_WEAK void jeu_afficher(type_jeu& jeu) {
  // The board fits 80 columns. A wide unit takes one more, which the next cells give back.
  const std::size_t largeur = 5;
  std::cout << "Tour " << jeu.tour << ", joueur " << jeu.joueur + 1 << "\ny\\x";
  for (int x = 0; x < PLATEAU_MAX_COLONNES; x++) std::cout << (x < 10 ? "    " : "   ") << x;
  std::cout << "\n";
  for (int y = 0; y < PLATEAU_MAX_LIGNES; y++) {
    std::cout << y << "  ";
    std::size_t ecrit = 0;
    for (int x = 0; x < PLATEAU_MAX_COLONNES; x++) {
      const type_unite* u = jeu.plateau[y][x];
      std::string texte = u ? std::to_string(u->id) + ":" + std::to_string(u->soldats) : ".";
      std::size_t bord = largeur * (x + 1), fin = ecrit + texte.size();
      texte.insert(0, fin < bord ? bord - fin : 1, ' ');
      ecrit += texte.size();
      if (u) kit::en_couleur(u->appartient_a == JOUEUR_1 ? 34 : 31, texte);
      else std::cout << texte;
    }
    std::cout << "\n";
  }
}

KIT_WEAK bool jeu_est_termine(type_jeu& jeu) {
  return jeu.tour > kit::dernier_tour || kit::soldats(jeu.armees[JOUEUR_1]) == 0 || kit::soldats(jeu.armees[JOUEUR_2]) == 0;
}

KIT_WEAK bool jeu_deplacement_valide(type_jeu& jeu, int u_id, int y, int x) { return kit::valide(jeu, u_id, y, x); }

KIT_WEAK void jeu_deplacement_jouer(type_jeu& jeu, int u_id, int y, int x) {
  if (!kit::valide(jeu, u_id, y, x)) return;
  type_unite& u = kit::unite(jeu, u_id);
  if (jeu.plateau[u.y][u.x] != &u) kit::rattacher(jeu);
  type_unite* rencontre = jeu.plateau[y][x];
  if (rencontre && rencontre->appartient_a == u.appartient_a) {
    u.soldats += rencontre->soldats;
    kit::retirer(jeu, *rencontre);
  } else if (rencontre) {
    kit::combattre(jeu, u, *rencontre);
  }
  if (!u.valide) return;
  jeu.plateau[u.y][u.x] = nullptr;
  u.y = y;
  u.x = x;
  jeu.plateau[y][x] = &u;
}

KIT_WEAK void jeu_tour_suivant(type_jeu& jeu) {
  jeu.tour++;
  jeu.joueur = jeu.joueur == JOUEUR_1 ? JOUEUR_2 : JOUEUR_1;
}

KIT_WEAK type_gagnant jeu_possede_gagnant(type_jeu& jeu) {
  if (!jeu_est_termine(jeu)) return AUCUN;
  int avance = kit::soldats(jeu.armees[JOUEUR_1]) - kit::soldats(jeu.armees[JOUEUR_2]);
  return avance > 0 ? J1 : avance < 0 ? J2 : MATCH_NUL;
}

KIT_WEAK void cout_red(std::string texte) { kit::en_couleur(31, texte); }
KIT_WEAK void cout_green(std::string texte) { kit::en_couleur(32, texte); }
KIT_WEAK void cout_blue(std::string texte) { kit::en_couleur(34, texte); }
