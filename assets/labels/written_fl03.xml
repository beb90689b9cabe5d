<document>
  <sentences docid="written_fl03">
    <amr id="written_fl03.1" order="1" />
    <amr id="written_fl03.2" order="2" />
    <amr id="written_fl03.3" order="3" />
    <amr id="written_fl03.4" order="4" />
    <amr id="written_fl03.5" order="5" />
    <amr id="written_fl03.6" order="6" />
    <amr id="written_fl03.7" order="7" />
    <amr id="written_fl03.8" order="8" />
    <amr id="written_fl03.9" order="9" />
    <amr id="written_fl03.10" order="10" />
    <amr id="written_fl03.11" order="11" />
    <amr id="written_fl03.12" order="12" />
    <amr id="written_fl03.13" order="13" />
    <amr id="written_fl03.14" order="14" />
    <amr id="written_fl03.15" order="15" />
    <amr id="written_fl03.16" order="16" />
    <amr id="written_fl03.17" order="17" />
    <amr id="written_fl03.18" order="18" />
    <amr id="written_fl03.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fl03.1" variable="i" concept="i" />
        <mention id="written_fl03.4" variable="i" concept="i" />
        <mention id="written_fl03.5" variable="i" concept="i" />
        <mention id="written_fl03.8" variable="y" concept="you" />
        <mention id="written_fl03.10" variable="y" concept="you" />
        <mention id="written_fl03.11" variable="y" concept="you" />
        <mention id="written_fl03.11" variable="y2" concept="you" />
        <mention id="written_fl03.12" variable="y" concept="you" />
        <mention id="written_fl03.13" variable="i" concept="i" />
        <mention id="written_fl03.13" variable="i2" concept="i" />
        <mention id="written_fl03.19" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fl03.1" variable="p" concept="person" />
        <mention id="written_fl03.2" variable="s3" concept="she" />
        <implicitrole id="written_fl03.2" parentvariable="s" parentconcept="surgery-01" argument="ARG1" />
        <mention id="written_fl03.4" variable="s" concept="she" />
        <mention id="written_fl03.4" variable="s2" concept="she" />
        <mention id="written_fl03.6" variable="s" concept="she" />
        <mention id="written_fl03.8" variable="s" concept="she" />
        <mention id="written_fl03.12" variable="s2" concept="she" />
        <mention id="written_fl03.15" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fl03.1" variable="r" concept="replace-01" />
        <mention id="written_fl03.2" variable="s" concept="surgery-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fl03.2" variable="a" concept="and" />
        <mention id="written_fl03.3" variable="i" concept="it" />
        <mention id="written_fl03.7" variable="t" concept="that" />
        <mention id="written_fl03.9" variable="t" concept="this" />
        <mention id="written_fl03.14" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fl03.4" variable="h" concept="have-03" />
        <mention id="written_fl03.5" variable="t2" concept="that" />
        <mention id="written_fl03.5" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fl03.6" variable="d" concept="disease" />
        <mention id="written_fl03.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fl03.8" variable="t2" concept="they" />
        <mention id="written_fl03.14" variable="t" concept="they" />
        <mention id="written_fl03.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fl03.9" variable="n" concept="nurse" />
        <mention id="written_fl03.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fl03.9" variable="c2" concept="change-01" />
        <mention id="written_fl03.10" variable="w" concept="word" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fl03.14" variable="p" concept="pill" />
        <mention id="written_fl03.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fl03.15" variable="c" concept="cat" />
        <mention id="written_fl03.19" variable="h3" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
