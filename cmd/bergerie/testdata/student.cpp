// Uses the course's names as a student would, and checks the kit against the referee.
#include "ia0.h"

static bool memes_unites(type_jeu& a, type_jeu& b) {
  for (int y = 0; y < PLATEAU_MAX_LIGNES; y++)
    for (int x = 0; x < PLATEAU_MAX_COLONNES; x++) {
      type_unite *u = a.plateau[y][x], *v = b.plateau[y][x];
      if ((u == unite_vide) != (v == unite_vide)) return false;
      if (u && (u->id != v->id || u->soldats != v->soldats || u->x != x || v->y != y)) return false;
    }
  return a.tour == b.tour && a.joueur == b.joueur;
}

static bool mene_a(type_jeu& avant, type_jeu& apres) {
  for (int id = 1; id <= MAX_JOUEURS * MAX_UNITES_PAR_JOUEUR; id++)
    for (int c = 0; c < PLATEAU_MAX_LIGNES * PLATEAU_MAX_COLONNES; c++) {
      int y = c / PLATEAU_MAX_COLONNES, x = c % PLATEAU_MAX_COLONNES;
      if (!jeu_deplacement_valide(avant, id, y, x)) continue;
      type_jeu essai = avant;
      jeu_deplacement_jouer(essai, id, y, x);
      jeu_tour_suivant(essai);
      if (memes_unites(essai, apres)) return true;
    }
  return false;
}

void ia(int tour, type_jeu& jeu, type_deplacement& deplacement) {
  static type_jeu prevu;
  static bool premier = true;
  if (premier) jeu_initialiser(prevu);
  if (jeu_est_termine(prevu) || jeu_possede_gagnant(jeu) != AUCUN || !(premier || mene_a(prevu, jeu))) abort();
  cout << "move " << setw(3) << tour;
  cout_red("r"), cout_green("g"), cout_blue("b"), jeu_afficher(jeu);
  int meilleur = -1;
  for (type_unite& u : jeu.armees[jeu.joueur].unites) {
    if (u.valide && u.strategie != (premier ? FUSION : FUITE)) abort();
    u.strategie = FUITE;
    for (int y = 0; y < PLATEAU_MAX_LIGNES; y++)
      for (int x = 0; x < PLATEAU_MAX_COLONNES; x++) {
        type_unite* cible = jeu.plateau[y][x];
        int note = rand() % 100 + (cible && cible->appartient_a != jeu.joueur ? 100 : 0);
        if (!jeu_deplacement_valide(jeu, u.id, y, x) || note <= meilleur) continue;
        meilleur = note;
        deplacement.unite = &u, deplacement.y_final = y, deplacement.x_final = x;
      }
  }
  prevu = jeu, premier = false;
  jeu_deplacement_jouer(prevu, deplacement.unite->id, deplacement.y_final, deplacement.x_final);
  jeu_tour_suivant(prevu);
}
