<document>
  <sentences docid="written_nc22">
    <amr id="written_nc22.1" order="1" />
    <amr id="written_nc22.2" order="2" />
    <amr id="written_nc22.3" order="3" />
    <amr id="written_nc22.4" order="4" />
    <amr id="written_nc22.5" order="5" />
    <amr id="written_nc22.6" order="6" />
    <amr id="written_nc22.7" order="7" />
    <amr id="written_nc22.8" order="8" />
    <amr id="written_nc22.9" order="9" />
    <amr id="written_nc22.10" order="10" />
    <amr id="written_nc22.11" order="11" />
    <amr id="written_nc22.12" order="12" />
    <amr id="written_nc22.13" order="13" />
    <amr id="written_nc22.14" order="14" />
    <amr id="written_nc22.15" order="15" />
    <amr id="written_nc22.16" order="16" />
    <amr id="written_nc22.17" order="17" />
    <amr id="written_nc22.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nc22.1" variable="i" concept="i" />
        <mention id="written_nc22.5" variable="i2" concept="i" />
        <mention id="written_nc22.6" variable="i" concept="i" />
        <mention id="written_nc22.7" variable="i" concept="i" />
        <mention id="written_nc22.10" variable="i" concept="i" />
        <mention id="written_nc22.15" variable="i" concept="i" />
        <mention id="written_nc22.16" variable="i" concept="i" />
        <mention id="written_nc22.17" variable="i" concept="i" />
        <mention id="written_nc22.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nc22.1" variable="c" concept="car" />
        <mention id="written_nc22.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nc22.1" variable="c2" concept="company" />
        <mention id="written_nc22.9" variable="t2" concept="they" />
        <mention id="written_nc22.10" variable="t" concept="there" />
        <mention id="written_nc22.15" variable="t" concept="they" />
        <mention id="written_nc22.17" variable="b" concept="business" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nc22.1" variable="p" concept="person" />
        <mention id="written_nc22.2" variable="t" concept="they" />
        <mention id="written_nc22.16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nc22.1" variable="t2" concept="tell-01" />
        <mention id="written_nc22.16" variable="d2" concept="diagnose-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nc22.3" variable="p" concept="person" />
        <mention id="written_nc22.5" variable="h" concept="he" />
        <mention id="written_nc22.6" variable="h" concept="he" />
        <mention id="written_nc22.6" variable="h2" concept="he" />
        <mention id="written_nc22.8" variable="h2" concept="he" />
        <mention id="written_nc22.17" variable="p" concept="person" />
        <implicitrole id="written_nc22.17" parentvariable="w" parentconcept="want-01" argument="ARG0" />
        <implicitrole id="written_nc22.18" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nc22.4" variable="s" concept="shield" />
        <mention id="written_nc22.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nc22.6" variable="c" concept="coffee" />
        <mention id="written_nc22.18" variable="c" concept="coffee" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nc22.8" variable="p" concept="person" />
        <mention id="written_nc22.9" variable="s" concept="she" />
        <mention id="written_nc22.15" variable="p" concept="person" />
        <mention id="written_nc22.17" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nc22.10" variable="p" concept="person" />
        <implicitrole id="written_nc22.10" parentvariable="c" parentconcept="call-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nc22.12" variable="c" concept="chair" />
        <mention id="written_nc22.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nc22.13" variable="d" concept="dog" />
        <mention id="written_nc22.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nc22.16" variable="w" concept="write-01" />
        <implicitrole id="written_nc22.16" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
