<document>
  <sentences docid="written_fg07">
    <amr id="written_fg07.1" order="1" />
    <amr id="written_fg07.2" order="2" />
    <amr id="written_fg07.3" order="3" />
    <amr id="written_fg07.4" order="4" />
    <amr id="written_fg07.5" order="5" />
    <amr id="written_fg07.6" order="6" />
    <amr id="written_fg07.7" order="7" />
    <amr id="written_fg07.8" order="8" />
    <amr id="written_fg07.9" order="9" />
    <amr id="written_fg07.10" order="10" />
    <amr id="written_fg07.11" order="11" />
    <amr id="written_fg07.12" order="12" />
    <amr id="written_fg07.13" order="13" />
    <amr id="written_fg07.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg07.1" variable="m" concept="man" />
        <mention id="written_fg07.2" variable="h2" concept="he" />
        <mention id="written_fg07.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg07.2" variable="p2" concept="person" />
        <mention id="written_fg07.5" variable="p" concept="passerby" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg07.5" variable="i" concept="i" />
        <mention id="written_fg07.6" variable="i" concept="i" />
        <mention id="written_fg07.11" variable="p" concept="person" />
        <mention id="written_fg07.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg07.6" variable="p" concept="person" />
        <mention id="written_fg07.7" variable="h2" concept="he" />
        <mention id="written_fg07.8" variable="y" concept="you" />
        <mention id="written_fg07.8" variable="y2" concept="you" />
        <mention id="written_fg07.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg07.6" variable="w" concept="woman" />
        <mention id="written_fg07.7" variable="s" concept="she" />
        <mention id="written_fg07.8" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg07.6" variable="h2" concept="hospital" />
        <implicitrole id="written_fg07.6" parentvariable="p2" parentconcept="pay-01" argument="ARG2" />
        <implicitrole id="written_fg07.7" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg07.6" variable="p2" concept="pay-01" />
        <mention id="written_fg07.8" variable="p" concept="pay-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fg07.7" variable="p" concept="person" />
        <mention id="written_fg07.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fg07.9" variable="o" concept="order-01" />
        <mention id="written_fg07.10" variable="j" concept="judge-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fg07.11" variable="i" concept="i" />
        <mention id="written_fg07.14" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
