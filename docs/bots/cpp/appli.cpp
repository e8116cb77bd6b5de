// A game to run: you are player 1, and ia is player 2.
#include <iostream>
#include <sstream>
#include <string>

#include "ia0.h"
#include "kit_coup.h"
#include "kit_temps.h"

// Returns false at the end of the input.
static bool coup_humain(type_jeu& jeu) {
  while (true) {
    std::cout << "Votre coup / your move (id y x) : " << std::flush;
    std::string ligne;
    if (!std::getline(std::cin, ligne)) return false;
    std::istringstream mots(ligne);
    int id, y, x;
    if (mots >> id >> y >> x && jeu_deplacement_valide(jeu, id, y, x)) {
      jeu_deplacement_jouer(jeu, id, y, x);
      return true;
    }
    std::cout << "1 a 3 cases tout droit, ou 2 en diagonale / 1 to 3 cells straight, or 2 diagonally\n";
  }
}

// Returns false if the move is not valid, which loses a game in a tournament.
static bool coup_ia(type_jeu& jeu) {
  // As in a tournament, ia may change the game that it is given: only strategie is kept.
  type_jeu copie = jeu;
  for (type_armee& armee : copie.armees)
    for (type_unite& u : armee.unites)
      if (u.valide) copie.plateau[u.y][u.x] = &u;
  type_deplacement d = {-1, -1, -1, -1, nullptr};
  kit_temps_demarrer(1000);
  ia(copie.tour, copie, d);
  const int id = kit::unite_choisie(jeu.armees[jeu.joueur], copie, d);
  for (int j = 0; j < MAX_JOUEURS; j++)
    for (int rang = 0; rang < MAX_UNITES_PAR_JOUEUR; rang++)
      jeu.armees[j].unites[rang].strategie = copie.armees[j].unites[rang].strategie;

  std::cout << "ia : " << id << " " << d.y_final << " " << d.x_final << "\n";
  if (!jeu_deplacement_valide(jeu, id, d.y_final, d.x_final)) return false;
  jeu_deplacement_jouer(jeu, id, d.y_final, d.x_final);
  return true;
}

int main() {
  type_jeu jeu;
  jeu_initialiser(jeu);
  std::cout << "Vous avez les unites 1 a 8 (id:soldats) / you have units 1 to 8 (id:soldiers)\n";
  for (; !jeu_est_termine(jeu); jeu_tour_suivant(jeu)) {
    if (jeu.joueur == JOUEUR_1) {
      jeu_afficher(jeu);
      if (!coup_humain(jeu)) {
        std::cout << "\n";
        return 0;
      }
    } else if (!coup_ia(jeu)) {
      std::cout << "Coup interdit : ia perd / illegal move: ia loses\n";
      return 1;
    }
  }
  jeu_afficher(jeu);
  type_gagnant gagnant = jeu_possede_gagnant(jeu);
  if (gagnant == J1) std::cout << "Vous gagnez / you win\n";
  else if (gagnant == J2) std::cout << "ia gagne / ia wins\n";
  else std::cout << "Match nul / draw\n";
}
