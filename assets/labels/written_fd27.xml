<document>
  <sentences docid="written_fd27">
    <amr id="written_fd27.1" order="1" speaker="Tendai" />
    <amr id="written_fd27.2" order="2" speaker="Tendai" />
    <amr id="written_fd27.3" order="3" speaker="realpolitik" />
    <amr id="written_fd27.4" order="4" speaker="realpolitik" />
    <amr id="written_fd27.5" order="5" speaker="Hossam" />
    <amr id="written_fd27.6" order="6" speaker="Hossam" />
    <amr id="written_fd27.7" order="7" speaker="Hossam" />
    <amr id="written_fd27.8" order="8" speaker="realpolitik" />
    <amr id="written_fd27.9" order="9" speaker="Tendai" />
    <amr id="written_fd27.10" order="10" speaker="Hossam" />
    <amr id="written_fd27.11" order="11" speaker="Hossam" />
    <amr id="written_fd27.12" order="12" speaker="Tendai" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd27.4" variable="e2" concept="elect-01" />
        <implicitrole id="written_fd27.4" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd27.5" variable="i" concept="i" />
        <mention id="written_fd27.9" variable="y" concept="you" />
        <mention id="written_fd27.10" variable="i" concept="i" />
        <mention id="written_fd27.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd27.5" variable="p" concept="person" />
        <mention id="written_fd27.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd27.5" variable="s" concept="square" />
        <mention id="written_fd27.9" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd27.7" variable="w" concept="we" />
        <mention id="written_fd27.8" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd27.7" variable="t" concept="temporal-quantity" />
        <mention id="written_fd27.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd27.7" variable="y" concept="you" />
        <mention id="written_fd27.8" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fd27.10" variable="p" concept="person" />
        <mention id="written_fd27.11" variable="h" concept="he" />
        <mention id="written_fd27.12" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
