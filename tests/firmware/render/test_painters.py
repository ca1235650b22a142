"""The viper painter clips, caches and finds changes. The plain one, repainting all, checks it."""


def test_every_picture_is_painted_alike_anywhere_on_or_off_the_screen(on_micropython):
    report = on_micropython("painters.py")
    assert report["pictures"] > 600 and report["wrong"] == []
