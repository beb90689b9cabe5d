<document>
  <sentences docid="written_fd13">
    <amr id="written_fd13.1" order="1" />
    <amr id="written_fd13.2" order="2" />
    <amr id="written_fd13.3" order="3" />
    <amr id="written_fd13.4" order="4" />
    <amr id="written_fd13.5" order="5" />
    <amr id="written_fd13.6" order="6" />
    <amr id="written_fd13.7" order="7" />
    <amr id="written_fd13.8" order="8" />
    <amr id="written_fd13.9" order="9" />
    <amr id="written_fd13.10" order="10" />
    <amr id="written_fd13.11" order="11" />
    <amr id="written_fd13.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd13.1" variable="c" concept="country" />
        <implicitrole id="written_fd13.2" parentvariable="d" parentconcept="deal-01" argument="ARG0" />
        <mention id="written_fd13.3" variable="t" concept="they" />
        <mention id="written_fd13.4" variable="t" concept="they" />
        <mention id="written_fd13.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd13.3" variable="p" concept="pull-out-02" />
        <mention id="written_fd13.4" variable="t2" concept="that" />
        <mention id="written_fd13.5" variable="p" concept="pull-out-02" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd13.3" variable="c" concept="country-region" />
        <mention id="written_fd13.5" variable="p2" concept="place" />
        <mention id="written_fd13.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd13.7" variable="o" concept="offer-01" />
        <mention id="written_fd13.8" variable="o" concept="offer-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd13.10" variable="h2" concept="house" />
        <implicitrole id="written_fd13.10" parentvariable="g" parentconcept="get-back-10" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
