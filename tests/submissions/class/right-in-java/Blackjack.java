// A right solution of the blackjack assignment, in a package.
package edu.cs130;

import java.util.Scanner;

public class Blackjack {
    static int[] cards;

    static class Hand {
        int sum;
        boolean hasAce;

        Hand take(int position) {
            int card = cards[position % cards.length];
            sum += card;
            hasAce |= card == 1;
            return this;
        }

        int total() {
            return hasAce && sum <= 11 ? sum + 10 : sum;
        }

        int strength() {
            return total() > 21 ? 0 : total();
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int number = 1; (cards = new int[in.nextInt()]).length > 0; number++) {
            for (int i = 0; i < cards.length; i++)
                cards[i] = in.nextInt();
            int[] counts = new int[3];
            for (int start = 0, end = 0; start < cards.length; start = end) {
                int best = -2;
                Hand you = new Hand().take(start).take(start + 2);
                for (int next = start + 4;; you.take(next++)) {
                    Hand house = new Hand().take(start + 1).take(start + 3);
                    int after = next;
                    while (house.total() < 17)
                        house.take(after++);
                    int result = Integer.signum(you.strength() - house.strength());
                    if (result > best) {
                        best = result;
                        end = after;
                    }
                    if (you.total() > 21)
                        break;
                }
                counts[best + 1]++;
            }
            System.out.printf("Case %d: %d wins, %d ties, %d losses%n", number, counts[2], counts[1], counts[0]);
        }
    }
}
