<document>
  <sentences docid="written_fd06">
    <amr id="written_fd06.1" order="1" />
    <amr id="written_fd06.2" order="2" />
    <amr id="written_fd06.3" order="3" />
    <amr id="written_fd06.4" order="4" />
    <amr id="written_fd06.5" order="5" />
    <amr id="written_fd06.6" order="6" />
    <amr id="written_fd06.7" order="7" />
    <amr id="written_fd06.8" order="8" />
    <amr id="written_fd06.9" order="9" />
    <amr id="written_fd06.10" order="10" />
    <amr id="written_fd06.11" order="11" />
    <amr id="written_fd06.12" order="12" />
    <amr id="written_fd06.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd06.1" variable="c" concept="country" />
        <mention id="written_fd06.2" variable="t" concept="they" />
        <mention id="written_fd06.3" variable="t2" concept="they" />
        <mention id="written_fd06.4" variable="t" concept="they" />
        <mention id="written_fd06.4" variable="t2" concept="they" />
        <mention id="written_fd06.6" variable="t" concept="they" />
        <implicitrole id="written_fd06.6" parentvariable="s" parentconcept="sanction-02" argument="ARG1" />
        <implicitrole id="written_fd06.9" parentvariable="a" parentconcept="attack-01" argument="ARG1" />
        <implicitrole id="written_fd06.9" parentvariable="g2" parentconcept="govern-01" argument="ARG1" />
        <mention id="written_fd06.11" variable="t" concept="they" />
        <mention id="written_fd06.12" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd06.3" variable="w2" concept="we" />
        <mention id="written_fd06.4" variable="w" concept="we" />
        <mention id="written_fd06.11" variable="w" concept="we" />
        <mention id="written_fd06.11" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd06.6" variable="s" concept="sanction-02" />
        <mention id="written_fd06.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd06.7" variable="p" concept="person" />
        <mention id="written_fd06.9" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd06.9" variable="a" concept="attack-01" />
        <mention id="written_fd06.10" variable="s2" concept="strike-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
