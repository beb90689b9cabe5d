<document>
  <sentences docid="written_nc12">
    <amr id="written_nc12.1" order="1" />
    <amr id="written_nc12.2" order="2" />
    <amr id="written_nc12.3" order="3" />
    <amr id="written_nc12.4" order="4" />
    <amr id="written_nc12.5" order="5" />
    <amr id="written_nc12.6" order="6" />
    <amr id="written_nc12.7" order="7" />
    <amr id="written_nc12.8" order="8" />
    <amr id="written_nc12.9" order="9" />
    <amr id="written_nc12.10" order="10" />
    <amr id="written_nc12.11" order="11" />
    <amr id="written_nc12.12" order="12" />
    <amr id="written_nc12.13" order="13" />
    <amr id="written_nc12.14" order="14" />
    <amr id="written_nc12.15" order="15" />
    <amr id="written_nc12.16" order="16" />
    <amr id="written_nc12.17" order="17" />
    <amr id="written_nc12.18" order="18" />
    <amr id="written_nc12.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nc12.1" variable="i2" concept="i" />
        <mention id="written_nc12.1" variable="p" concept="person" />
        <mention id="written_nc12.2" variable="i" concept="i" />
        <mention id="written_nc12.3" variable="i" concept="i" />
        <implicitrole id="written_nc12.4" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
        <mention id="written_nc12.5" variable="i" concept="i" />
        <mention id="written_nc12.6" variable="i" concept="i" />
        <mention id="written_nc12.7" variable="i" concept="i" />
        <mention id="written_nc12.9" variable="i" concept="i" />
        <mention id="written_nc12.10" variable="i" concept="i" />
        <mention id="written_nc12.11" variable="i" concept="i" />
        <mention id="written_nc12.12" variable="y" concept="you" />
        <mention id="written_nc12.16" variable="i" concept="i" />
        <mention id="written_nc12.17" variable="i" concept="i" />
        <mention id="written_nc12.19" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nc12.1" variable="b" concept="ban-01" />
        <mention id="written_nc12.5" variable="r" concept="rule" />
        <mention id="written_nc12.16" variable="p4" concept="policy-01" />
        <mention id="written_nc12.19" variable="s2" concept="subject" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nc12.1" variable="s" concept="school" />
        <mention id="written_nc12.9" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nc12.1" variable="p4" concept="person" />
        <mention id="written_nc12.7" variable="p2" concept="person" />
        <mention id="written_nc12.8" variable="h" concept="he" />
        <mention id="written_nc12.10" variable="h" concept="he" />
        <mention id="written_nc12.11" variable="h" concept="he" />
        <mention id="written_nc12.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nc12.2" variable="p" concept="petition" />
        <mention id="written_nc12.16" variable="p2" concept="petition-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nc12.3" variable="p" concept="principal" />
        <mention id="written_nc12.4" variable="s" concept="she" />
        <mention id="written_nc12.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <implicitrole id="written_nc12.10" parentvariable="t" parentconcept="text-01" argument="ARG1" />
        <mention id="written_nc12.11" variable="m" concept="message" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nc12.13" variable="d" concept="deafen-01" />
        <implicitrole id="written_nc12.13" parentvariable="p2" parentconcept="please-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nc12.14" variable="p2" concept="person" />
        <mention id="written_nc12.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nc12.15" variable="c" concept="cheat-01" />
        <mention id="written_nc12.16" variable="t" concept="this" />
        <mention id="written_nc12.17" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nc12.16" variable="p" concept="person" />
        <mention id="written_nc12.19" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nc12.16" variable="p3" concept="prove-01" />
        <mention id="written_nc12.17" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
