from tests.connectors.backend import SPECS, Backend, check_openapi
from tests.servers import as_json


class Zendesk(Backend):
    name, token_path, token_status, scope = "zendesk", "/oauth/tokens", 201, "read tickets:write"

    def __init__(self):
        super().__init__()
        self.articles, self.tickets, self.keys = {}, [], {}

    def write(self, id, title, text, **more):
        article = {"id": id, "title": title, "body": f"<p>{text}</p>", "locale": "en-us", "permission_group_id": 1}
        self.articles[id] = article | {"draft": False, "user_segment_id": None} | more

    def is_write(self, request):
        return request.command == "POST"

    def checked(self, request, response):
        names = ["zendesk-help-center.openapi.json", "zendesk-tickets.openapi.json"]
        return check_openapi(names, request.command, request.route, request, response) if SPECS else response

    def handle(self, request):
        match request.route.split("/")[3:]:
            case ["help_center", "locales"]:
                return as_json({"locales": ["en-us", "de"], "default_locale": "en-us"})
            case ["help_center", locale, "articles"]:
                found = [one for one in self.articles.values() if one["locale"] == locale]
                end = int(request.query.get("page[after]", 0)) + 2
                meta = {"has_more": end < len(found), "after_cursor": str(end)}
                return as_json({"articles": found[end - 2 : end], "meta": meta})
            case ["tickets"] if request.command == "GET":
                wanted = request.query["external_id"]
                found = [self.shown(one) for one in self.tickets if one["external_id"] == wanted]
                return as_json({"tickets": found})
            case ["tickets"]:
                if (key := request.headers["Idempotency-Key"]) not in self.keys:
                    self.keys[key] = request.json["ticket"] | {"id": len(self.tickets) + 1}
                    self.tickets.append(self.keys[key])
                return as_json({"ticket": self.shown(self.keys[key])}, 201)

    def shown(self, ticket):
        return {"requester_id": 1} | {name: ticket[name] for name in ("id", "subject", "external_id")}
