import threading

from campaign.threads import in_a_thread


def test_work_that_fails_in_its_thread_is_logged_with_its_cause(caplog):
    in_a_thread("doomed", lambda: int("many"), "Could not count")
    for thread in threading.enumerate():
        if thread.name == "doomed":
            thread.join()
    [record] = caplog.records
    assert (record.message, record.exc_info[0]) == ("Could not count", ValueError)
