<document>
  <sentences docid="written_fg08">
    <amr id="written_fg08.1" order="1" />
    <amr id="written_fg08.2" order="2" />
    <amr id="written_fg08.3" order="3" />
    <amr id="written_fg08.4" order="4" />
    <amr id="written_fg08.5" order="5" />
    <amr id="written_fg08.6" order="6" />
    <amr id="written_fg08.7" order="7" />
    <amr id="written_fg08.8" order="8" />
    <amr id="written_fg08.9" order="9" />
    <amr id="written_fg08.10" order="10" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg08.1" variable="h2" concept="hearing-02" />
        <mention id="written_fg08.9" variable="p" concept="play-01" />
        <mention id="written_fg08.10" variable="m2" concept="meet-03" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg08.1" variable="t" concept="thing" />
        <implicitrole id="written_fg08.2" parentvariable="i" parentconcept="increase-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg08.1" variable="w" concept="water" />
        <implicitrole id="written_fg08.10" parentvariable="p" parentconcept="price-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg08.3" variable="p" concept="person" />
        <mention id="written_fg08.4" variable="s" concept="she" />
        <mention id="written_fg08.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg08.6" variable="c" concept="company" />
        <mention id="written_fg08.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg08.8" variable="i" concept="i" />
        <mention id="written_fg08.9" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
