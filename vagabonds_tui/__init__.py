"""Vagabonds: saves, exports, the command line and the app.

Programs may rely on `campaign.Campaign`, and on the command line. The rest is internal.
"""
