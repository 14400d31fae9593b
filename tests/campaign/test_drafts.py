from vagabonds_tui.campaign.drafts import Drafts


def left_behind(words):
    drafts = Drafts()
    drafts.put("box¶", words)
    drafts.flush()
    drafts.close()


def test_a_dead_apps_draft_is_there_from_the_start():
    left_behind("Half a sentence")
    drafts = Drafts()
    assert (drafts.get("box¶"), drafts.adopt()) == ("Half a sentence", False)
    drafts.close()


def test_one_left_during_the_launch_is_adopted_after_it():
    drafts = Drafts()
    left_behind("Half a sentence")
    assert (drafts.adopt(), drafts.get("box¶")) == (True, "Half a sentence")
    drafts.close()
