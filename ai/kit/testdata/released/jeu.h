// The war game, under the names that the course fixes.
//
// Here x and y count from 0, so that they index plateau[y][x]. (The screen and the
// bot protocol count from 1.) A unit's id is 1 to 8 for JOUEUR_1 and 9 to 16 for
// JOUEUR_2; it is armees[(id - 1) / 8].unites[(id - 1) % 8].
#ifndef JEU_H
#define JEU_H

#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <string>

using namespace std;

const int MAX_JOUEURS = 2;
const int MAX_UNITES_PAR_JOUEUR = 8;
const int PLATEAU_MAX_LIGNES = 8;
const int PLATEAU_MAX_COLONNES = 14;

enum type_joueur { JOUEUR_1 = 0, JOUEUR_2 };
enum type_strategie { FUSION = 0, ATTAQUE, FUITE, IA1, IA2 };
enum type_gagnant { J1 = 1, J2, MATCH_NUL, AUCUN };

struct type_unite {
  bool valide;  // false once it is beaten, or fused into another
  int id;
  type_joueur appartient_a;
  int x, y;
  int soldats;
  type_strategie strategie;  // yours to use: it starts as FUSION and lasts from call to call
};

type_unite* const unite_vide = nullptr;

struct type_armee {
  type_unite unites[MAX_UNITES_PAR_JOUEUR];
};

struct type_jeu {
  type_armee armees[MAX_JOUEURS];
  type_unite* plateau[PLATEAU_MAX_LIGNES][PLATEAU_MAX_COLONNES];
  type_joueur joueur;  // to move
  int tour;            // to be played, from 1 to 100

  // A copy's plateau points to its own units, so moves can be tried on it.
  type_jeu();
  type_jeu(const type_jeu& autre);
  type_jeu& operator=(const type_jeu& autre);
};

struct type_deplacement {
  int x_initial, y_initial;
  int x_final, y_final;
  type_unite* unite;  // either this or the starting cell is enough
};

// The house rules, as the referee names them: half or none; attacker, defender or both.
extern string regle_pertes, regle_egalite;

void jeu_initialiser(type_jeu& jeu);
void jeu_afficher(type_jeu& jeu);
bool jeu_est_termine(type_jeu& jeu);
// It is also false for a unit of the player who is not to move.
bool jeu_deplacement_valide(type_jeu& jeu, int u_id, int y, int x);
// It does nothing if the move is not valid, and leaves the turn to jeu_tour_suivant.
void jeu_deplacement_jouer(type_jeu& jeu, int u_id, int y, int x);
void jeu_tour_suivant(type_jeu& jeu);
type_gagnant jeu_possede_gagnant(type_jeu& jeu);

void cout_red(const string& texte);
void cout_green(const string& texte);
void cout_blue(const string& texte);

#endif
