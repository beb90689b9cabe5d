<document>
  <sentences docid="written_fe08">
    <amr id="written_fe08.1" order="1" />
    <amr id="written_fe08.2" order="2" />
    <amr id="written_fe08.3" order="3" />
    <amr id="written_fe08.4" order="4" />
    <amr id="written_fe08.5" order="5" />
    <amr id="written_fe08.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe08.1" variable="i" concept="i" />
        <mention id="written_fe08.2" variable="i" concept="i" />
        <mention id="written_fe08.3" variable="i" concept="i" />
        <mention id="written_fe08.4" variable="b" concept="buddy" />
        <mention id="written_fe08.6" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe08.2" variable="p" concept="patch" />
        <implicitrole id="written_fe08.2" parentvariable="w" parentconcept="wear-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe08.3" variable="p" concept="person" />
        <mention id="written_fe08.5" variable="s" concept="she" />
        <mention id="written_fe08.6" variable="s2" concept="she" />
        <implicitrole id="written_fe08.6" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe08.3" variable="p2" concept="pack" />
        <mention id="written_fe08.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe08.4" variable="i" concept="it" />
        <mention id="written_fe08.6" variable="q" concept="quit-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe08.5" variable="k" concept="keep-01" />
        <implicitrole id="written_fe08.6" parentvariable="a2" parentconcept="ask-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
