<document>
  <sentences docid="written_fd01">
    <amr id="written_fd01.1" order="1" />
    <amr id="written_fd01.2" order="2" />
    <amr id="written_fd01.3" order="3" />
    <amr id="written_fd01.4" order="4" />
    <amr id="written_fd01.5" order="5" />
    <amr id="written_fd01.6" order="6" />
    <amr id="written_fd01.7" order="7" />
    <amr id="written_fd01.8" order="8" />
    <amr id="written_fd01.9" order="9" />
    <amr id="written_fd01.10" order="10" />
    <amr id="written_fd01.11" order="11" />
    <amr id="written_fd01.12" order="12" />
    <amr id="written_fd01.13" order="13" />
    <amr id="written_fd01.14" order="14" />
    <amr id="written_fd01.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd01.1" variable="c" concept="country" />
        <implicitrole id="written_fd01.3" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <mention id="written_fd01.4" variable="t2" concept="there" />
        <mention id="written_fd01.10" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd01.1" variable="w" concept="we" />
        <mention id="written_fd01.3" variable="w" concept="we" />
        <mention id="written_fd01.4" variable="w" concept="we" />
        <mention id="written_fd01.10" variable="w2" concept="we" />
        <mention id="written_fd01.14" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd01.3" variable="c" concept="criminal-organization" />
        <mention id="written_fd01.4" variable="t" concept="they" />
        <mention id="written_fd01.8" variable="t" concept="they" />
        <mention id="written_fd01.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd01.5" variable="i" concept="i" />
        <mention id="written_fd01.10" variable="i2" concept="i" />
        <mention id="written_fd01.12" variable="y" concept="you" />
        <mention id="written_fd01.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd01.5" variable="w" concept="we" />
        <mention id="written_fd01.6" variable="w" concept="we" />
        <mention id="written_fd01.7" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd01.5" variable="s" concept="school" />
        <mention id="written_fd01.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd01.6" variable="e" concept="elder" />
        <mention id="written_fd01.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fd01.6" variable="b" concept="burn-01" />
        <mention id="written_fd01.8" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fd01.10" variable="p" concept="person" />
        <implicitrole id="written_fd01.10" parentvariable="p2" parentconcept="promise-01" argument="ARG1" />
        <mention id="written_fd01.11" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fd01.12" variable="p" concept="person" />
        <mention id="written_fd01.13" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fd01.14" variable="h" concept="happen-01" />
        <implicitrole id="written_fd01.14" parentvariable="c" parentconcept="care-01" argument="ARG1" />
        <implicitrole id="written_fd01.15" parentvariable="c2" parentconcept="care-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
