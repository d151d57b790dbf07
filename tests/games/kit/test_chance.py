from collections import Counter

from games.kit import Deck, Rng
from games.kit.chance import _GOLDEN_GAMMA, _splitmix


def test_the_mixer_gives_splitmix64s_published_sequence():
    assert [_splitmix(1234567 + n * _GOLDEN_GAMMA) for n in (1, 2)] == [
        6457827717110365317,
        3203168211198807973,
    ]


def test_a_seed_gives_the_same_shuffle_in_every_release():
    assert Rng(1).shuffled("deck", range(8)) == [7, 4, 3, 5, 0, 2, 1, 6]


def test_streams_do_not_disturb_each_other():
    busy = Rng(5)
    busy.shuffled("other", range(9))
    assert busy.shuffled("deck", range(9)) == Rng(5).shuffled("deck", range(9))


def test_every_order_is_about_equally_likely():
    orders = Counter(tuple(Rng(seed).shuffled("deck", "abc")) for seed in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_an_empty_pile_is_rebuilt_without_the_card_in_hand():
    deck, rng = Deck("deck", [1], [2, 3]), Rng(1)
    assert deck.draw(rng) == 1
    assert {deck.draw(rng), deck.draw(rng)} == {2, 3}
