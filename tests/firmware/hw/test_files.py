"""The data folder. test_saves.py cuts the power inside its writes."""

from howl.hw.files import Files


def test_saving_in_place_spares_most_erases_and_survives_ctrl_c(on_micropython):
    report = on_micropython("rewrites.py")
    print(report)
    assert report["in place"] < 0.5 * report["renaming"] and report["interruptions"] > 10


def test_a_shorter_record_leaves_nothing_of_the_longer(tmp_path):
    files = Files(str(tmp_path), on_littlefs=True)
    for data in (b"a long one", b"short", b"other", b"x" * 600, b"y" * 601, b""):
        files.write("save", data)
        assert files.read("save") == data
