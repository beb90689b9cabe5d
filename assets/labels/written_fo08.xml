<document>
  <sentences docid="written_fo08">
    <amr id="written_fo08.1" order="1" />
    <amr id="written_fo08.2" order="2" />
    <amr id="written_fo08.3" order="3" />
    <amr id="written_fo08.4" order="4" />
    <amr id="written_fo08.5" order="5" />
    <amr id="written_fo08.6" order="6" />
    <amr id="written_fo08.7" order="7" />
    <amr id="written_fo08.8" order="8" />
    <amr id="written_fo08.9" order="9" />
    <amr id="written_fo08.10" order="10" />
    <amr id="written_fo08.11" order="11" />
    <amr id="written_fo08.12" order="12" />
    <amr id="written_fo08.13" order="13" />
    <amr id="written_fo08.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo08.1" variable="h" concept="hit-01" />
        <mention id="written_fo08.3" variable="s" concept="strike-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo08.1" variable="c2" concept="country" />
        <implicitrole id="written_fo08.2" parentvariable="l" parentconcept="local-02" argument="ARG2" />
        <mention id="written_fo08.6" variable="c" concept="country" />
        <implicitrole id="written_fo08.7" parentvariable="i3" parentconcept="invade-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo08.2" variable="p" concept="person" />
        <mention id="written_fo08.4" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fo08.2" variable="g" concept="government-organization" />
        <mention id="written_fo08.6" variable="g3" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fo08.4" variable="w" concept="we" />
        <mention id="written_fo08.6" variable="c2" concept="country" />
        <mention id="written_fo08.7" variable="w" concept="we" />
        <mention id="written_fo08.14" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo08.4" variable="i2" concept="i" />
        <mention id="written_fo08.5" variable="y" concept="you" />
        <mention id="written_fo08.10" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo08.7" variable="u" concept="use-01" />
        <mention id="written_fo08.8" variable="w2" concept="way" />
        <mention id="written_fo08.10" variable="i" concept="it" />
        <mention id="written_fo08.14" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fo08.11" variable="i" concept="i" />
        <mention id="written_fo08.12" variable="i" concept="i" />
        <implicitrole id="written_fo08.13" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fo08.12" variable="m" concept="man" />
        <implicitrole id="written_fo08.12" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
