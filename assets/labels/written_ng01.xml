<document>
  <sentences docid="written_ng01">
    <amr id="written_ng01.1" order="1" />
    <amr id="written_ng01.2" order="2" />
    <amr id="written_ng01.3" order="3" />
    <amr id="written_ng01.4" order="4" />
    <amr id="written_ng01.5" order="5" />
    <amr id="written_ng01.6" order="6" />
    <amr id="written_ng01.7" order="7" />
    <amr id="written_ng01.8" order="8" />
    <amr id="written_ng01.9" order="9" />
    <amr id="written_ng01.10" order="10" />
    <amr id="written_ng01.11" order="11" />
    <amr id="written_ng01.12" order="12" />
    <amr id="written_ng01.13" order="13" />
    <amr id="written_ng01.14" order="14" />
    <amr id="written_ng01.15" order="15" />
    <amr id="written_ng01.16" order="16" />
    <amr id="written_ng01.17" order="17" />
    <amr id="written_ng01.18" order="18" />
    <amr id="written_ng01.19" order="19" />
    <amr id="written_ng01.20" order="20" />
    <amr id="written_ng01.21" order="21" />
    <amr id="written_ng01.22" order="22" />
    <amr id="written_ng01.23" order="23" />
    <amr id="written_ng01.24" order="24" />
    <amr id="written_ng01.25" order="25" />
    <amr id="written_ng01.26" order="26" />
    <amr id="written_ng01.27" order="27" />
    <amr id="written_ng01.28" order="28" />
    <amr id="written_ng01.29" order="29" />
    <amr id="written_ng01.30" order="30" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ng01.1" variable="b" concept="body" />
        <implicitrole id="written_ng01.1" parentvariable="n" parentconcept="notice-01" argument="ARG1" />
        <mention id="written_ng01.2" variable="c2" concept="corpse" />
        <mention id="written_ng01.5" variable="m" concept="man" />
        <mention id="written_ng01.6" variable="h" concept="he" />
        <mention id="written_ng01.8" variable="p" concept="person" />
        <mention id="written_ng01.9" variable="h" concept="he" />
        <implicitrole id="written_ng01.11" parentvariable="b" parentconcept="burn-01" argument="ARG0" />
        <mention id="written_ng01.30" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ng01.1" variable="w" concept="wash" />
        <implicitrole id="written_ng01.1" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <mention id="written_ng01.4" variable="t" concept="there" />
        <implicitrole id="written_ng01.12" parentvariable="o2" parentconcept="own-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ng01.1" variable="p" concept="person" />
        <mention id="written_ng01.4" variable="h2" concept="he" />
        <mention id="written_ng01.12" variable="p2" concept="person" />
        <mention id="written_ng01.15" variable="p" concept="person" />
        <mention id="written_ng01.16" variable="h" concept="he" />
        <mention id="written_ng01.17" variable="h" concept="he" />
        <mention id="written_ng01.19" variable="i" concept="i" />
        <mention id="written_ng01.21" variable="i2" concept="i" />
        <mention id="written_ng01.22" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ng01.2" variable="p" concept="person" />
        <mention id="written_ng01.3" variable="i" concept="i" />
        <mention id="written_ng01.7" variable="s" concept="she" />
        <mention id="written_ng01.9" variable="i" concept="i" />
        <mention id="written_ng01.9" variable="i2" concept="i" />
        <mention id="written_ng01.13" variable="p" concept="person" />
        <mention id="written_ng01.14" variable="s" concept="she" />
        <mention id="written_ng01.15" variable="s" concept="she" />
        <mention id="written_ng01.16" variable="s" concept="she" />
        <mention id="written_ng01.23" variable="p" concept="person" />
        <mention id="written_ng01.24" variable="s2" concept="she" />
        <mention id="written_ng01.25" variable="s2" concept="she" />
        <mention id="written_ng01.30" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ng01.3" variable="y" concept="you" />
        <mention id="written_ng01.4" variable="p" concept="person" />
        <mention id="written_ng01.7" variable="p2" concept="person" />
        <mention id="written_ng01.9" variable="y" concept="you" />
        <mention id="written_ng01.12" variable="p" concept="person" />
        <mention id="written_ng01.24" variable="p2" concept="person" />
        <mention id="written_ng01.25" variable="h" concept="he" />
        <mention id="written_ng01.28" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ng01.3" variable="w" concept="wax" />
        <mention id="written_ng01.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ng01.5" variable="c" concept="car-make" />
        <mention id="written_ng01.24" variable="v" concept="vehicle" />
      </identchain>
      <identchain relationid="rel-7">
        <implicitrole id="written_ng01.9" parentvariable="a2" parentconcept="arrest-01" argument="ARG2" />
        <mention id="written_ng01.10" variable="a" concept="amr-unknown" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ng01.12" variable="o" concept="office" />
        <implicitrole id="written_ng01.14" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ng01.15" variable="t" concept="tea" />
        <mention id="written_ng01.23" variable="t" concept="tea" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ng01.16" variable="m" concept="machine" />
        <mention id="written_ng01.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ng01.17" variable="t2" concept="token" />
        <mention id="written_ng01.18" variable="t" concept="they" />
        <mention id="written_ng01.19" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ng01.20" variable="c" concept="camera" />
        <mention id="written_ng01.21" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ng01.26" variable="k" concept="key" />
        <mention id="written_ng01.27" variable="i" concept="it" />
        <mention id="written_ng01.30" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ng01.28" variable="l" concept="lab" />
        <mention id="written_ng01.29" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_ng01.28" variable="g" concept="get-back-10" />
        <mention id="written_ng01.29" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
