<document>
  <sentences docid="written_fd30">
    <amr id="written_fd30.1" order="1" />
    <amr id="written_fd30.2" order="2" />
    <amr id="written_fd30.3" order="3" />
    <amr id="written_fd30.4" order="4" />
    <amr id="written_fd30.5" order="5" />
    <amr id="written_fd30.6" order="6" />
    <amr id="written_fd30.7" order="7" />
    <amr id="written_fd30.8" order="8" />
    <amr id="written_fd30.9" order="9" />
    <amr id="written_fd30.10" order="10" />
    <amr id="written_fd30.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd30.1" variable="o" concept="organization" />
        <mention id="written_fd30.7" variable="y" concept="you" />
        <mention id="written_fd30.8" variable="b" concept="building" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd30.1" variable="p" concept="park" />
        <mention id="written_fd30.2" variable="t" concept="they" />
        <mention id="written_fd30.6" variable="t" concept="they" />
        <mention id="written_fd30.7" variable="t2" concept="they" />
        <mention id="written_fd30.7" variable="t3" concept="they" />
        <mention id="written_fd30.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_fd30.1" parentvariable="g" parentconcept="give-back-03" argument="ARG2" />
        <mention id="written_fd30.2" variable="c" concept="country" />
        <mention id="written_fd30.4" variable="p" concept="place" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd30.1" variable="g" concept="give-back-03" />
        <mention id="written_fd30.7" variable="h" concept="hand-over-02" />
        <mention id="written_fd30.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd30.3" variable="p2" concept="person" />
        <mention id="written_fd30.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd30.3" variable="p" concept="permit-01" />
        <implicitrole id="written_fd30.4" parentvariable="b" parentconcept="be-from-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd30.6" variable="e" concept="eat-01" />
        <implicitrole id="written_fd30.7" parentvariable="p" parentconcept="possible-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fd30.8" variable="a" concept="and" />
        <mention id="written_fd30.9" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fd30.10" variable="s" concept="see-01" />
        <implicitrole id="written_fd30.11" parentvariable="c2" parentconcept="chance-02" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
