"""Stands in for the process that does heavy work, so that a test can hold it up and see it."""

import asyncio


class Bench:
    def __init__(self):
        self.jobs, self.held = [], False

    async def run(self, job, *args, seconds):
        self.jobs.append((job.__name__, *args))
        while self.held:
            await asyncio.sleep(0.001)
        return job(*args)

    def count(self, name):
        return sum(job[0] == name for job in self.jobs)

    def close(self):
        pass
