"""The easiest opponent."""

from holotable.bots.regular import RegularBot


class RecruitBot(RegularBot):
    """Goes for the goals as the regular does, with a beginner's faults: its weights make it rash and slow to react."""

    level = "recruit"
