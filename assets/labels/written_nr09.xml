<document>
  <sentences docid="written_nr09">
    <amr id="written_nr09.1" order="1" />
    <amr id="written_nr09.2" order="2" />
    <amr id="written_nr09.3" order="3" />
    <amr id="written_nr09.4" order="4" />
    <amr id="written_nr09.5" order="5" />
    <amr id="written_nr09.6" order="6" />
    <amr id="written_nr09.7" order="7" />
    <amr id="written_nr09.8" order="8" />
    <amr id="written_nr09.9" order="9" />
    <amr id="written_nr09.10" order="10" />
    <amr id="written_nr09.11" order="11" />
    <amr id="written_nr09.12" order="12" />
    <amr id="written_nr09.13" order="13" />
    <amr id="written_nr09.14" order="14" />
    <amr id="written_nr09.15" order="15" />
    <amr id="written_nr09.16" order="16" />
    <amr id="written_nr09.17" order="17" />
    <amr id="written_nr09.18" order="18" />
    <amr id="written_nr09.19" order="19" />
    <amr id="written_nr09.20" order="20" />
    <amr id="written_nr09.21" order="21" />
    <amr id="written_nr09.22" order="22" />
    <amr id="written_nr09.23" order="23" />
    <amr id="written_nr09.24" order="24" />
    <amr id="written_nr09.25" order="25" />
    <amr id="written_nr09.26" order="26" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nr09.1" variable="r" concept="river" />
        <mention id="written_nr09.2" variable="i" concept="it" />
        <mention id="written_nr09.3" variable="s2" concept="stream" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nr09.1" variable="s" concept="sediment" />
        <mention id="written_nr09.1" variable="p" concept="particle" />
        <mention id="written_nr09.2" variable="l" concept="load" />
        <mention id="written_nr09.3" variable="d" concept="deposit" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nr09.3" variable="d2" concept="delta" />
        <mention id="written_nr09.6" variable="d" concept="delta" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nr09.5" variable="s" concept="switch" />
        <mention id="written_nr09.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nr09.6" variable="s" concept="sink-01" />
        <mention id="written_nr09.7" variable="s" concept="subsidence" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nr09.7" variable="b" concept="balance-01" />
        <mention id="written_nr09.8" variable="b" concept="balance-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nr09.8" variable="s2" concept="sea" />
        <mention id="written_nr09.14" variable="d" concept="delta" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nr09.9" variable="g" concept="government-organization" />
        <mention id="written_nr09.18" variable="a" concept="authority" />
        <mention id="written_nr09.20" variable="s2" concept="state" />
        <implicitrole id="written_nr09.21" parentvariable="c4" parentconcept="compensate-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nr09.9" variable="r" concept="river" />
        <implicitrole id="written_nr09.10" parentvariable="o" parentconcept="overflow-01" argument="ARG1" />
        <implicitrole id="written_nr09.11" parentvariable="c" parentconcept="carry-01" argument="ARG0" />
        <mention id="written_nr09.22" variable="r" concept="river" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nr09.9" variable="e2" concept="embankment" />
        <mention id="written_nr09.10" variable="w" concept="wall" />
        <mention id="written_nr09.17" variable="d" concept="defence" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nr09.9" variable="c" concept="city" />
        <mention id="written_nr09.10" variable="c2" concept="city" />
        <mention id="written_nr09.16" variable="c2" concept="city" />
        <mention id="written_nr09.25" variable="p" concept="port" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nr09.10" variable="s3" concept="silt" />
        <mention id="written_nr09.11" variable="m" concept="material" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nr09.10" variable="m" concept="marsh" />
        <mention id="written_nr09.15" variable="w" concept="wetland" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nr09.13" variable="p2" concept="pump-01" />
        <mention id="written_nr09.13" variable="e" concept="extraction-02" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nr09.14" variable="c" concept="convert-01" />
        <mention id="written_nr09.15" variable="l" concept="lose-02" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nr09.16" variable="c" concept="cyclone" />
        <mention id="written_nr09.17" variable="s" concept="storm" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nr09.17" variable="k" concept="kill-01" />
        <mention id="written_nr09.17" variable="d2" concept="disaster" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nr09.18" variable="g" concept="gate" />
        <mention id="written_nr09.19" variable="d" concept="diversion" />
        <mention id="written_nr09.20" variable="i" concept="it" />
        <mention id="written_nr09.21" variable="p" concept="project" />
        <implicitrole id="written_nr09.21" parentvariable="c6" parentconcept="construct-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nr09.20" variable="p" concept="person" />
        <mention id="written_nr09.21" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nr09.21" variable="c4" concept="compensate-01" />
        <mention id="written_nr09.21" variable="p2" concept="pay-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nr09.22" variable="t" concept="thing" />
        <mention id="written_nr09.22" variable="a2" concept="avulse-101" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nr09.23" variable="b2" concept="barrier" />
        <mention id="written_nr09.24" variable="s" concept="structure" />
        <mention id="written_nr09.25" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
