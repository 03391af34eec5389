"""Discord's rate limits. Only the global figure is published; the others are the ones commonly seen."""

import time

GLOBAL = (50, 1.0)
# Requests and seconds, for each channel or interaction token.
ROUTES = {
    "send_message": (5, 5.0),
    "edit_message": (5, 5.0),
    "delete_message": (5, 1.0),
    "send_followup": (5, 2.0),
    "edit_response": (5, 2.0),
}


class Limited(Exception):
    def __init__(self, seconds, is_global=False, headers=None):
        self.body = {"message": "You are being rate limited.", "retry_after": seconds, "global": is_global}
        # Without Via, discord.py takes a 429 for a Cloudflare ban.
        self.headers = {"Via": "1.1 google", "Retry-After": str(int(seconds) + 1), **(headers or {})}
        self.headers["X-RateLimit-Scope"] = "global" if is_global else "user"
        if is_global:
            self.headers["X-RateLimit-Global"] = "true"


class Rates:
    def __init__(self):
        self.overall = GLOBAL
        self.routes = dict(ROUTES)
        self._windows = {}

    def admit(self, route, scope, counts_globally):
        """Count a request, and give its rate-limit headers or raise Limited."""
        if counts_globally:
            remaining, seconds = self._take("global", *self.overall)
            if remaining < 0:
                raise Limited(seconds, is_global=True)
        if route not in self.routes:
            return {}
        limit, period = self.routes[route]
        remaining, seconds = self._take((route, scope), limit, period)
        headers = {
            "X-RateLimit-Bucket": route,
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(max(remaining, 0)),
            "X-RateLimit-Reset": f"{time.time() + seconds:.3f}",
            "X-RateLimit-Reset-After": f"{seconds:.3f}",
        }
        if remaining < 0:
            raise Limited(seconds, headers=headers)
        return headers

    def _take(self, key, limit, period):
        now = time.monotonic()
        used, end = self._windows.get(key, (0, now))
        if end <= now:
            used, end = 0, now + period
        self._windows[key] = used + 1, end
        return limit - used - 1, round(end - now + 0.001, 3)
