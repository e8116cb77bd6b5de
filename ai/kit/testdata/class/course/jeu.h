// Declares what the course does, in its manner: no constructors, and types that only a typedef names.
#pragma once
#include <iomanip>
#include <iostream>
using namespace std;

#define unite_vide nullptr
const int MAX_JOUEURS = 2, MAX_UNITES_PAR_JOUEUR = 8, PLATEAU_MAX_LIGNES = 8, PLATEAU_MAX_COLONNES = 14;

typedef enum { JOUEUR_1, JOUEUR_2 } type_joueur;
typedef enum { FUSION, ATTAQUE, FUITE, IA1, IA2 } type_strategie;
typedef enum { J1 = 1, J2 = 2, MATCH_NUL = 3, AUCUN = 4 } type_gagnant;
typedef struct { bool valide; int id; type_joueur appartient_a; int x; int y; int soldats; type_strategie strategie; } type_unite;
typedef struct { type_unite unites[8]; } type_armee;
typedef struct { type_armee armees[2]; type_unite* plateau[8][14]; type_joueur joueur; int tour; } type_jeu;

void cout_red(string), cout_green(string), cout_blue(string);
void jeu_initialiser(type_jeu&), jeu_afficher(type_jeu&), jeu_tour_suivant(type_jeu&);
bool jeu_est_termine(type_jeu&), jeu_deplacement_valide(type_jeu&, int, int, int);
void jeu_deplacement_jouer(type_jeu&, int, int, int);
type_gagnant jeu_possede_gagnant(type_jeu&);

// The group's own addition, under a name that the kit uses too.
int soldats(const type_armee& armee);
