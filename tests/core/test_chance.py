from scipy import stats

from neuronlab.core.chance import Chance


def test_splitmix64s_published_values():
    assert Chance(1234567).bits(5).tolist() == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ]
    assert Chance(0).bits(1)[0] == 0xE220A8397B1DCDAF


def test_a_stream_carries_on_where_it_left_off():
    chance = Chance(-7)
    assert [*chance.bits(2), *chance.bits(3)] == list(Chance(-7).bits(5))


def test_draws_follow_their_distributions():
    assert stats.kstest(Chance(1).uniform(5000, 2, 5), stats.uniform(2, 3).cdf).pvalue > 0.01
    assert stats.kstest(Chance(1).normal(5000), stats.norm.cdf).pvalue > 0.01
    assert set(Chance(1).integers(200, 6)) == set(range(6))


def test_an_order_is_a_shuffle_that_more_items_do_not_disturb():
    order = Chance(3).order(50).tolist()
    assert sorted(order) == list(range(50)) != order
    assert [i for i in Chance(3).order(60) if i < 50] == order
