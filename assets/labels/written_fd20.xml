<document>
  <sentences docid="written_fd20">
    <amr id="written_fd20.1" order="1" speaker="Gunny_Ruiz" />
    <amr id="written_fd20.2" order="2" speaker="Gunny_Ruiz" />
    <amr id="written_fd20.3" order="3" speaker="Philippa" />
    <amr id="written_fd20.4" order="4" speaker="stan_the_man" />
    <amr id="written_fd20.5" order="5" speaker="Philippa" />
    <amr id="written_fd20.6" order="6" speaker="stan_the_man" />
    <amr id="written_fd20.7" order="7" speaker="Gunny_Ruiz" />
    <amr id="written_fd20.8" order="8" speaker="Gunny_Ruiz" />
    <amr id="written_fd20.9" order="9" speaker="Gunny_Ruiz" />
    <amr id="written_fd20.10" order="10" speaker="Philippa" />
    <amr id="written_fd20.11" order="11" speaker="Gunny_Ruiz" />
    <amr id="written_fd20.12" order="12" speaker="stan_the_man" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd20.1" variable="i" concept="i" />
        <mention id="written_fd20.8" variable="i" concept="i" />
        <mention id="written_fd20.9" variable="i2" concept="i" />
        <mention id="written_fd20.10" variable="y" concept="you" />
        <mention id="written_fd20.12" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd20.1" variable="f" concept="fall-01" />
        <mention id="written_fd20.3" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd20.2" variable="w" concept="we" />
        <mention id="written_fd20.3" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd20.5" variable="a" concept="agree-01" />
        <mention id="written_fd20.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd20.8" variable="p" concept="person" />
        <mention id="written_fd20.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd20.8" variable="p2" concept="person" />
        <mention id="written_fd20.9" variable="s" concept="she" />
        <mention id="written_fd20.10" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd20.11" variable="d" concept="do-02" />
        <mention id="written_fd20.12" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
