<document>
  <sentences docid="written_nc05">
    <amr id="written_nc05.1" order="1" />
    <amr id="written_nc05.2" order="2" />
    <amr id="written_nc05.3" order="3" />
    <amr id="written_nc05.4" order="4" />
    <amr id="written_nc05.5" order="5" />
    <amr id="written_nc05.6" order="6" />
    <amr id="written_nc05.7" order="7" />
    <amr id="written_nc05.8" order="8" />
    <amr id="written_nc05.9" order="9" />
    <amr id="written_nc05.10" order="10" />
    <amr id="written_nc05.11" order="11" />
    <amr id="written_nc05.12" order="12" />
    <amr id="written_nc05.13" order="13" />
    <amr id="written_nc05.14" order="14" />
    <amr id="written_nc05.15" order="15" />
    <amr id="written_nc05.16" order="16" />
    <amr id="written_nc05.17" order="17" />
    <amr id="written_nc05.18" order="18" />
    <amr id="written_nc05.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nc05.1" variable="i" concept="i" />
        <mention id="written_nc05.2" variable="i" concept="i" />
        <mention id="written_nc05.4" variable="i" concept="i" />
        <mention id="written_nc05.8" variable="i" concept="i" />
        <mention id="written_nc05.9" variable="i" concept="i" />
        <mention id="written_nc05.15" variable="i" concept="i" />
        <mention id="written_nc05.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nc05.1" variable="p" concept="person" />
        <mention id="written_nc05.3" variable="p" concept="place" />
        <implicitrole id="written_nc05.14" parentvariable="o" parentconcept="open-01" argument="ARG1" />
        <mention id="written_nc05.18" variable="r" concept="restaurant" />
        <mention id="written_nc05.19" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nc05.1" variable="p2" concept="person" />
        <mention id="written_nc05.2" variable="p" concept="person" />
        <mention id="written_nc05.3" variable="h2" concept="he" />
        <mention id="written_nc05.13" variable="p" concept="person" />
        <mention id="written_nc05.14" variable="m" concept="man" />
        <mention id="written_nc05.15" variable="h" concept="he" />
        <implicitrole id="written_nc05.15" parentvariable="h3" parentconcept="have-03" argument="ARG0" />
        <mention id="written_nc05.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nc05.1" variable="c4" concept="counter" />
        <mention id="written_nc05.2" variable="t3" concept="there" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nc05.4" variable="a2" concept="and" />
        <implicitrole id="written_nc05.5" parentvariable="w" parentconcept="wait-01" argument="ARG1" />
        <mention id="written_nc05.6" variable="w" concept="we" />
        <mention id="written_nc05.11" variable="w" concept="we" />
        <mention id="written_nc05.12" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nc05.4" variable="p" concept="person" />
        <mention id="written_nc05.7" variable="p" concept="person" />
        <mention id="written_nc05.8" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nc05.7" variable="o" concept="octopus" />
        <mention id="written_nc05.8" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nc05.9" variable="r" concept="ravioli" />
        <mention id="written_nc05.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nc05.11" variable="c" concept="chop" />
        <mention id="written_nc05.12" variable="i" concept="it" />
        <mention id="written_nc05.13" variable="i" concept="it" />
        <mention id="written_nc05.17" variable="v" concept="veal" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nc05.15" variable="l" concept="like-01" />
        <mention id="written_nc05.16" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nc05.18" variable="s" concept="settle-down-04" />
        <mention id="written_nc05.19" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
