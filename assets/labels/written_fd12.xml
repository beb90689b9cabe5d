<document>
  <sentences docid="written_fd12">
    <amr id="written_fd12.1" order="1" speaker="Brother_Amos" />
    <amr id="written_fd12.2" order="2" speaker="Brother_Amos" />
    <amr id="written_fd12.3" order="3" speaker="cladist" />
    <amr id="written_fd12.4" order="4" speaker="cladist" />
    <amr id="written_fd12.5" order="5" speaker="Brother_Amos" />
    <amr id="written_fd12.6" order="6" speaker="Noor" />
    <amr id="written_fd12.7" order="7" speaker="Noor" />
    <amr id="written_fd12.8" order="8" speaker="Brother_Amos" />
    <amr id="written_fd12.9" order="9" speaker="Brother_Amos" />
    <amr id="written_fd12.10" order="10" speaker="cladist" />
    <amr id="written_fd12.11" order="11" speaker="cladist" />
    <amr id="written_fd12.12" order="12" speaker="Brother_Amos" />
    <amr id="written_fd12.13" order="13" speaker="Noor" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd12.1" variable="w" concept="we" />
        <mention id="written_fd12.4" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd12.1" variable="m" concept="monkey" />
        <mention id="written_fd12.4" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd12.1" variable="c" concept="cause-01" />
        <implicitrole id="written_fd12.2" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd12.2" variable="i" concept="i" />
        <mention id="written_fd12.5" variable="y" concept="you" />
        <mention id="written_fd12.9" variable="i" concept="i" />
        <mention id="written_fd12.10" variable="y" concept="you" />
        <mention id="written_fd12.13" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd12.3" variable="c2" concept="continent" />
        <mention id="written_fd12.3" variable="c5" concept="continent" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd12.4" variable="t" concept="theory" />
        <mention id="written_fd12.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd12.4" variable="s2" concept="share-01" />
        <mention id="written_fd12.4" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fd12.6" variable="i" concept="i" />
        <mention id="written_fd12.6" variable="i2" concept="i" />
        <mention id="written_fd12.7" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fd12.8" variable="a" concept="and" />
        <mention id="written_fd12.10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fd12.11" variable="c2" concept="city" />
        <mention id="written_fd12.12" variable="i" concept="it" />
        <mention id="written_fd12.13" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
